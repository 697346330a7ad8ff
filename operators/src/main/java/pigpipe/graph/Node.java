package pigpipe.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Position;
import pigpipe.type.Schema;

/** An operator with its inputs. Nodes are immutable and compared by identity. */
public final class Node {
  private final Operator operator;
  private final List<Node> inputs;
  private final Schema schema;
  private final Details details;

  private record Details(
      Map<String, Node> scalars,
      @Nullable String alias,
      @Nullable Position position,
      Hints hints) {}

  private Node(Operator operator, List<Node> inputs, Details details) {
    this.operator = operator;
    this.inputs = List.copyOf(inputs);
    this.details = details;
    this.schema = operator.schema(inputSchemas());
  }

  public static Node of(Operator operator, Node... inputs) {
    return of(operator, List.of(inputs));
  }

  public static Node of(Operator operator, List<Node> inputs) {
    return new Node(operator, inputs, new Details(Map.of(), null, null, Hints.NONE));
  }

  public Operator operator() {
    return operator;
  }

  public List<Node> inputs() {
    return inputs;
  }

  public Schema schema() {
    return schema;
  }

  /** The relations of one row that the operator's expressions refer to, by name. */
  public Map<String, Node> scalars() {
    return details.scalars();
  }

  public @Nullable String alias() {
    return details.alias();
  }

  /** The statement that the node came from. */
  public @Nullable Position position() {
    return details.position();
  }

  public Hints hints() {
    return details.hints();
  }

  public List<Schema> inputSchemas() {
    var schemas = new ArrayList<Schema>();
    for (Node input : inputs) {
      schemas.add(input.schema);
    }
    return schemas;
  }

  /** The scalars, then the inputs. */
  public List<Node> dependencies() {
    var all = new ArrayList<>(scalars().values());
    all.addAll(inputs);
    return all;
  }

  public Node withOperator(Operator other) {
    return new Node(other, inputs, details);
  }

  public Node withInputs(List<Node> others) {
    return new Node(operator, others, details);
  }

  /** Changes both at once, for an operator that does not fit the old inputs. */
  public Node with(Operator other, List<Node> otherInputs) {
    return new Node(other, otherInputs, details);
  }

  public Node withScalars(Map<String, Node> others) {
    return new Node(
        operator, inputs, new Details(new TreeMap<>(others), alias(), position(), hints()));
  }

  public Node withAlias(@Nullable String other) {
    return new Node(operator, inputs, new Details(scalars(), other, position(), hints()));
  }

  public Node at(@Nullable Position other) {
    return new Node(operator, inputs, new Details(scalars(), alias(), other, hints()));
  }

  public Node withHints(Hints other) {
    return new Node(operator, inputs, new Details(scalars(), alias(), position(), other));
  }
}
