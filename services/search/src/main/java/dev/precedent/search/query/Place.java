package dev.precedent.search.query;

import dev.precedent.domain.Refusal;

/** Where a hit stands in an order: the greater, the earlier. A cursor is the place of a page's last hit. */
record Place(long key, long tieBreak, int doc) implements Comparable<Place> {
    static final Place BEFORE_ALL = new Place(Long.MAX_VALUE, Long.MAX_VALUE, -1);
    static final Place AFTER_ALL = new Place(Long.MIN_VALUE, Long.MIN_VALUE, -1);

    private static final int RADIX = Character.MAX_RADIX;

    static Place parse(String cursor, Order order) {
        var parts = cursor.split("_", -1);
        try {
            if (parts.length == 3 && parts[0].equals(order.label())) {
                return new Place(Long.parseLong(parts[1], RADIX), Long.parseLong(parts[2], RADIX), -1);
            }
        } catch (NumberFormatException unreadable) {
            throw foreign();
        }
        throw foreign();
    }

    String cursor(Order order) {
        return order.label() + "_" + Long.toString(key, RADIX) + "_" + Long.toString(tieBreak, RADIX);
    }

    int compareTo(long otherKey, long otherTieBreak) {
        return key == otherKey ? Long.compare(tieBreak, otherTieBreak) : Long.compare(key, otherKey);
    }

    @Override
    public int compareTo(Place other) {
        return compareTo(other.key, other.tieBreak);
    }

    private static Refusal foreign() {
        return Refusal.invalid("after", "is not the 'next' of a search in this order");
    }
}
