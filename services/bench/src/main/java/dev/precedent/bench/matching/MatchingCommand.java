package dev.precedent.bench.matching;

import dev.precedent.search.match.Model;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code matching} evaluation. */
@Command(name = "matching", description = "Scores the shipped matching model on trackers' histories, with no server.")
public final class MatchingCommand implements Callable<Integer> {
    @Mixin
    private Corpora corpora = new Corpora();

    @Override
    public Integer call() throws IOException {
        List<Corpus> loaded = corpora.load();
        Model model = Model.bundled();
        System.out.println(Figures.HEADING);
        loaded.forEach(corpus -> Figures.print(model, corpus));
        return 0;
    }
}
