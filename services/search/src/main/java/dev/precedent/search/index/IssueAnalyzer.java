package dev.precedent.search.index;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;

/** Gives Lucene the tokens of {@link Words}. */
public final class IssueAnalyzer extends Analyzer {
    @Override
    protected TokenStreamComponents createComponents(String field) {
        return new TokenStreamComponents(new WordTokenizer());
    }

    /** No phrase runs from one post into the next. */
    @Override
    public int getPositionIncrementGap(String field) {
        return 1;
    }

    private static final class WordTokenizer extends Tokenizer {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
        private final char[] buffer = new char[4096];
        private Words words = new Words("");

        @Override
        public void reset() throws IOException {
            super.reset();
            var text = new StringBuilder();
            for (int read = input.read(buffer); read >= 0; read = input.read(buffer)) {
                text.append(buffer, 0, read);
            }
            words = new Words(PlainText.withoutTerminalCodes(text.toString()));
        }

        @Override
        public boolean incrementToken() {
            if (!words.next()) {
                return false;
            }
            clearAttributes();
            term.append(words.term());
            increment.setPositionIncrement(words.kind() == Words.Kind.WORD ? 1 : 0);
            return true;
        }

        @Override
        public void close() throws IOException {
            super.close();
            words = new Words("");
        }
    }
}
