package dev.precedent.search.match;

import dev.precedent.search.embedding.Vectors;
import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedDocValues;

/** What every match reads of every document in a segment, as arrays. */
final class Columns {
    final long[] ids;
    final long[] created;
    final int[] slots;
    final int[] projectOrdinals;
    final String[] projects;

    Columns(LeafReader segment, Vectors vectors) throws IOException {
        ids = numbers(segment, MatchFields.ID);
        created = numbers(segment, MatchFields.CREATED);
        slots = Arrays.stream(ids).mapToInt(vectors::slot).toArray();
        SortedDocValues project = DocValues.getSorted(segment, MatchFields.PROJECT);
        projectOrdinals = new int[ids.length];
        for (int doc = 0; doc < ids.length; doc++) {
            projectOrdinals[doc] = project.advanceExact(doc) ? project.ordValue() : -1;
        }
        projects = new String[project.getValueCount()];
        for (int ordinal = 0; ordinal < projects.length; ordinal++) {
            projects[ordinal] = project.lookupOrd(ordinal).utf8ToString();
        }
    }

    private static long[] numbers(LeafReader segment, String field) throws IOException {
        NumericDocValues values = DocValues.getNumeric(segment, field);
        long[] numbers = new long[segment.maxDoc()];
        for (int doc = 0; doc < numbers.length; doc++) {
            numbers[doc] = values.advanceExact(doc) ? values.longValue() : 0;
        }
        return numbers;
    }
}
