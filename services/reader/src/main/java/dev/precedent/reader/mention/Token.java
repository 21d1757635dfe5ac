package dev.precedent.reader.mention;

import org.jspecify.annotations.Nullable;

/**
 * A word, number, sign or mention.
 *
 * @param word in lower case; for a mention, the upper-case placeholder that cue phrases use
 * @param glued no space stands before it
 */
public record Token(
        Kind kind,
        String word,
        int start,
        int end,
        boolean glued,
        @Nullable Mention mention) {

    /** {@code OPAQUE} is a link or quoted output, whose words say nothing. */
    public enum Kind {
        WORD,
        NUMBER,
        SIGN,
        OPAQUE,
        MENTION
    }

    static Token of(Mention mention, int start, int end, boolean glued) {
        var placeholder = switch (mention) {
            case Mention.Name name -> "NAME";
            case Mention.Version version -> "VERSION";
            case Mention.Place place -> "PLATFORM";
            case Mention.Issue issue -> "ISSUE";
            case Mention.Setting setting -> "SETTING";
        };
        return new Token(Kind.MENTION, placeholder, start, end, glued, mention);
    }

    public boolean is(String text) {
        return word.equals(text);
    }

    public boolean isAny(String... texts) {
        for (var text : texts) {
            if (word.equals(text)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this is a single sign among {@code signs}. */
    public boolean isSign(String signs) {
        return kind == Kind.SIGN && word.length() == 1 && signs.indexOf(word.charAt(0)) >= 0;
    }
}
