package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a fact says. People, bots and the reader all state the same kinds. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "fact")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Observation.class, name = "observation"),
    @JsonSubTypes.Type(value = Workaround.class, name = "workaround"),
    @JsonSubTypes.Type(value = Trial.class, name = "trial"),
    @JsonSubTypes.Type(value = Signature.class, name = "signature"),
    @JsonSubTypes.Type(value = Question.class, name = "question"),
    @JsonSubTypes.Type(value = Reference.class, name = "reference"),
    @JsonSubTypes.Type(value = Fix.class, name = "fix"),
    @JsonSubTypes.Type(value = Conclusion.class, name = "conclusion"),
    @JsonSubTypes.Type(value = Link.class, name = "link")
})
public sealed interface Claim
        permits Observation, Workaround, Trial, Signature, Question, Reference, Fix, Conclusion, Link {
    /** The kind and normalised content. Two claims with one key say the same. */
    String key();
}
