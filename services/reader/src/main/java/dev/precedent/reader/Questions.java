package dev.precedent.reader;

import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.observation.Ruling;
import dev.precedent.reader.workaround.Trail;
import java.util.List;

/**
 * What one thread puts before each model.
 *
 * @param traits those that may tell whether it is about a fault
 * @param rulings as they would be if it is
 */
public record Questions(List<Trail> trails, List<Feature> traits, List<Ruling> rulings) {}
