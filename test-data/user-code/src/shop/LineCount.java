package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/** Counts the lines of a cached file and of a shipped one. */
public class LineCount extends EvalFunc<Integer> {
  @Override
  public List<String> getCacheFiles() {
    return List.of("data/laps.tsv#cached-laps");
  }

  @Override
  public List<String> getShipFiles() {
    return List.of("data/parts.tsv");
  }

  @Override
  public Integer exec(Tuple input) throws IOException {
    return Files.readAllLines(Path.of((String) input.get(0))).size();
  }
}
