package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import java.util.Set;

final class Snippets {
    private static final Set<String> OFFERS = Set.of("try", "use", "add", "adding", "using", "set", "setting", "run", "running", "put", "putting", "calling", "with", "tried", ":");
    static boolean offered(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        boolean several = tokens.get(at).mention() instanceof dev.precedent.reader.mention.Mention.Setting s && s.text().contains(" ");
        boolean led = at > 0 && OFFERS.contains(tokens.get(at - 1).word());
        boolean cures = clause.restsOn(dev.precedent.reader.language.Sense.Grounds.REMEDY);
        return (led && (clause.mood() == dev.precedent.reader.language.Mood.SUGGESTED || cures) && (several || !tokens.get(at-1).is("with"))) || (several && cures);
    }
}
