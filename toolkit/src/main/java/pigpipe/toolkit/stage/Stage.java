package pigpipe.toolkit.stage;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Position;
import pigpipe.operator.Attachments;

/**
 * One MapReduce job: mappers, then perhaps a sort and a reducer.
 *
 * @param wave stages of one wave need nothing from each other
 * @param shuffles the kinds of line that cross the sort; none in a stage of mappers alone
 * @param sides the results that every task reads whole
 * @param reducers how many the script asks for, or 0 to go by the size of the input
 */
public record Stage(
    int number,
    int wave,
    List<Mapper> mappers,
    @Nullable Command combiner,
    @Nullable Command reducer,
    List<Shuffle> shuffles,
    List<String> sides,
    List<Result> results,
    int reducers) {

  /** Whether each line that the stage prints starts with the name of its result. */
  public boolean isTagged() {
    return Result.needTags(results);
  }

  /** The name of a mapper's file in a job folder. */
  public String file(Mapper mapper) {
    return file(mappers.size() == 1 ? "map" : "map-" + mapper.name());
  }

  /** The name of the file that plays a role, such as "reduce". */
  public String file(String role) {
    return number + "-" + role + ".sh";
  }

  /** Those of the mappers and the reducer. */
  public List<Command> commands() {
    return Stream.concat(mappers.stream().map(Mapper::command), Stream.ofNullable(reducer))
        .toList();
  }

  /**
   * One process, from stdin to stdout.
   *
   * @param statements the places in the script whose work it does
   * @param notes what a reader should know of its methods
   * @param repeatable false if it uses the clock, random numbers or the number of its task
   */
  public record Command(
      List<String> words,
      List<Position> statements,
      List<String> notes,
      boolean repeatable,
      Attachments attachments) {}

  /**
   * What is done to one input.
   *
   * @param input a path of the script, or the name of a temporary result
   * @param splittable whether a file may be cut at any line end
   * @param ordered whether the order of the input's lines may have a meaning
   */
  public record Mapper(
      String name,
      String input,
      boolean temporary,
      boolean splittable,
      boolean ordered,
      Command command) {}

  /**
   * The lines of one keyed operator.
   *
   * @param tag what they start with; empty if the stage has no others
   */
  public record Shuffle(String tag, Spread spread) {}
}
