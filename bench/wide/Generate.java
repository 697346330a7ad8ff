import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.zip.GZIPOutputStream;

/** Writes the second suite's tables. Arguments: a folder and a scale (1 = five million trades). */
public final class Generate {
  private static final SplittableRandom RANDOM = new SplittableRandom(50);
  private static final String[] WORDS =
      "the quick order was sent late and came back in two parts with no note from Zürich".split(" ");
  private static final int ACCOUNTS = 200_000;

  private Generate() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    int rows = (int) (5e6 * Double.parseDouble(args[1]));
    write(folder.resolve("trades.tsv"), rows, i -> trade(i, "\t"));
    write(folder.resolve("trades.csv"), rows / 2, i -> trade(i, ",") + ",\"" + words(2) + ", x\"");
    write(folder.resolve("trades.tsv.gz"), rows / 2, i -> trade(i, "\t"));
    write(folder.resolve("accounts.tsv"), ACCOUNTS / 2, i -> 2 * i + "\tbranch " + i % 90);
    write(folder.resolve("survey.tsv"), rows / 4, Generate::answers);
    write(folder.resolve("notes.tsv"), rows / 10, i -> i + "\t" + words(40 + RANDOM.nextInt(120)));
    write(folder.resolve("events.json"), rows / 2, Generate::event);
    Path parts = Files.createDirectory(folder.resolve("parts"));
    for (int part = 0; part < 1000; part++) {
      write(parts.resolve("part-" + part + ".gz"), rows / 2000, i -> trade(i, "\t"));
    }
  }

  /** A third of all trades are of one account. */
  private static String trade(int id, String delimiter) {
    int cents = RANDOM.nextInt(100_000);
    return String.join(
        delimiter,
        Integer.toString(id),
        Integer.toString(RANDOM.nextInt(3) == 0 ? 42 : RANDOM.nextInt(ACCOUNTS)),
        LocalDate.ofEpochDay(19_000 + RANDOM.nextInt(730)).toString(),
        "SYM" + RANDOM.nextInt(800),
        Integer.toString(1 + RANDOM.nextInt(500)),
        cents / 100 + "." + cents / 10 % 10 + cents % 10);
  }

  private static String answers(int id) {
    var line = new StringJoiner("\t").add(Integer.toString(id));
    for (int column = 1; column < 50; column++) {
      line.add(column % 2 == 0 ? words(1) : Integer.toString(RANDOM.nextInt(1000)));
    }
    return line.toString();
  }

  private static String event(int id) {
    return "{\"id\":%d,\"kind\":\"%s\",\"ms\":%d,\"note\":\"%s\"}"
        .formatted(id, words(1), RANDOM.nextInt(5000), words(4));
  }

  private static String words(int count) {
    var text = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      text.add(WORDS[RANDOM.nextInt(WORDS.length)]);
    }
    return text.toString();
  }

  private static void write(Path file, int rows, IntFunction<String> row) throws IOException {
    OutputStream plain = Files.newOutputStream(file);
    OutputStream packed = file.toString().endsWith(".gz") ? new GZIPOutputStream(plain) : plain;
    try (var out = new BufferedWriter(new OutputStreamWriter(packed, UTF_8))) {
      for (int i = 0; i < rows; i++) {
        out.append(row.apply(i)).append('\n');
      }
    }
  }
}
