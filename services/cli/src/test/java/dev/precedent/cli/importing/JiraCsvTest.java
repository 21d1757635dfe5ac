package dev.precedent.cli.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JiraCsvTest extends ImportFixture {
    private static final String CLEAN = """
            Summary,Issue key,Status,Resolution,Created,Labels,Labels,Description,Comment
            Hangs,SOL-1,Closed,Won't Fix,07/Mar/24 1:05 PM,mpi,hang,"See
            {code}x{code}","25/Mar/24 9:00 AM;maint1;Try this; it works"
            Slow,SOL-2,Open,,25/Mar/24 12:10 AM,,,,
            """;

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                "sep=;\n" + CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                "Our issues\n\n" + CLEAN + ",,,,\nGenerated at noon by user1,,,\n",
                CLEAN.replace("Slow", CLEAN.lines().findFirst().orElseThrow() + "\nSlow"),
                CLEAN.replace("07/Mar/24 1:05 PM", "07/03/2024 13:05")
                        .replace("25/Mar/24 12:10 AM", "25/03/2024 00:10"),
                CLEAN.replace("07/Mar/24 1:05 PM", "3/7/2024 13:05").replace("25/Mar/24 12:10 AM", "3/25/2024 0:10"),
                CLEAN.replace("07/Mar/24 1:05 PM", "07.03.2024 13:05").replace("25/Mar/24 12:10 AM", "25/Mär/24 00:10"),
                CLEAN.replace("Won't Fix", "WON’T FIX").replace("Issue key", "KEY "));
    }

    @Test
    void readsRepeatedColumnsAndCommentCells() throws IOException {
        imported("--time-zone", "Europe/Berlin", file("jira.csv", CLEAN));
        assertThat(console.sent("/created")).containsExactly("2024-03-07T12:05:00Z", "2024-03-24T23:10:00Z");
        assertThat(console.sent("/labels")).containsExactly("[mpi,hang]", "[]");
        assertThat(console.sent("/body").getFirst()).isEqualTo("See\n```\nx\n```");
        assertThat(console.sent("/comments/0").getFirst())
                .isEqualTo("{created:2024-03-25T08:00:00Z,author:maint1,body:Try this; it works}");
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void givesTheSameResultHoweverItWasSaved(String saved) throws IOException {
        imported(file("clean.csv", CLEAN));
        List<JsonNode> expected = console.sent();
        imported(file("saved.csv", saved));
        assertThat(console.sent()).hasSize(2).isEqualTo(expected);
    }

    @Test
    void neverGuessesWhetherTheDayComesFirst() throws IOException {
        String file = file("jira.csv", "Key,Summary,Created\nSOL-1,Hangs,03/04/2024 10:00\n");
        assertThat(console.run("import", file).err()).contains("jira.csv:2", "\"03/04/2024\"", "--dates day-first");
        imported("--dates", "month-first", file);
        assertThat(console.sent("/created")).containsExactly("2024-03-04T10:00:00Z");
    }

    @Test
    void rejectsABadRowByItsLine() throws IOException {
        var result = console.run(
                "import",
                file(
                        "jira.csv",
                        CLEAN
                                + "Late,SOL-3,Open,,soon,,,,\nOne, two,SOL-4,Open,,,,,,x\n\"Stray\" quote,SOL-6,,,,,,,\nFine,SOL-5,,,,,,,\n"));
        assertThat(result.err())
                .contains(
                        "jira.csv:5: \"soon\" is not a time",
                        "jira.csv:6: the row has 10 cells",
                        "jira.csv:7: a quote");
        assertThat(console.sent("/number")).containsExactly("1", "2", "5");
    }
}
