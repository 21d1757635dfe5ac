package dev.precedent.bench.matching;

import dev.precedent.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Trains the matching model. */
@Command(
        name = "train-matching",
        description =
                "Scores each tracker with a model trained on the others, then trains on all and writes the model.")
public final class TrainMatchingCommand implements Callable<Integer> {
    private static final String MODEL = "services/search/src/main/resources/dev/precedent/search/match/model.txt";

    @Mixin
    private Corpora corpora = new Corpora();

    @Override
    public Integer call() throws IOException {
        List<Corpus> all = corpora.load();
        if (all.stream().filter(Corpus::calibrates).count() < 2) {
            System.err.println("Give at least two trackers, so that one can be left out.");
            return 2;
        }
        System.out.println(Figures.HEADING);
        for (Corpus unseen : all) {
            var others = all.stream().filter(corpus -> !corpus.name().equals(unseen.name()));
            Figures.print(Training.on(others.toList()), unseen);
        }
        Files.writeString(Checkout.root().resolve(MODEL), Training.on(all).format());
        System.out.println("Wrote " + MODEL);
        return 0;
    }
}
