package dev.precedent.domain;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Optional;

/** An enum whose constants have fixed names in storage, the API and queries. */
public interface Named {
    @JsonValue
    String id();

    static <E extends Enum<E> & Named> Optional<E> parse(Class<E> type, String id) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.id().equals(id))
                .findFirst();
    }
}
