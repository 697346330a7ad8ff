package pigpipe.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Direction;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** An expression as it was written, before its names and types are known. */
sealed interface Term {
  Place place();

  /** A constant, boxed. */
  record Literal(Place place, @Nullable Object value, Type type) implements Term {}

  /** A column, by name or by number. */
  sealed interface Reference extends Term {}

  record Name(Place place, String name, boolean backticked) implements Reference {}

  record Index(Place place, int index) implements Reference {}

  /** Several columns. With neither end given it is {@code *}. */
  record Range(Place place, @Nullable Reference first, @Nullable Reference last) implements Term {
    boolean isStar() {
      return first == null && last == null;
    }
  }

  /** {@code base.x} or {@code base.(x, y)}. */
  record Members(Place place, Term base, List<Reference> members) implements Term {}

  /** {@code map#'key'}. */
  record Lookup(Place place, Term map, Term key) implements Term {}

  /** A call. Brackets around values that are not constant call TOTUPLE, TOBAG or TOMAP. */
  record Invocation(Place place, FunctionSpec function, List<Term> arguments) implements Term {
    /** Whether this is a keyword, such as FLATTEN, that is written like a function. */
    boolean is(String keyword) {
      return function.name().equalsIgnoreCase(keyword);
    }

    Term onlyArgument() {
      if (arguments.size() != 1) {
        throw place.error(function.name() + " takes one value");
      }
      return arguments.get(0);
    }
  }

  record Conversion(Place place, Type type, Term operand) implements Term {}

  /** An operator, spelt as in {@code +}, {@code <=}, {@code AND} and {@code IS NULL}. */
  record Operation(Place place, String operator, List<Term> operands) implements Term {}

  /** CASE, or {@code ? :}. With a subject, each test is a value to compare it with. */
  record Choice(
      Place place, @Nullable Term subject, List<Term> tests, List<Term> results, Term otherwise)
      implements Term {}

  /** An operator of a nested block. */
  sealed interface BagOperator extends Term {}

  record Filter(Place place, Term bag, Term condition) implements BagOperator {}

  record Order(Place place, Term bag, List<Key> keys) implements BagOperator {}

  record Distinct(Place place, Term bag) implements BagOperator {}

  record Limit(Place place, Term bag, Term count) implements BagOperator {}

  record Cross(Place place, List<Term> bags) implements BagOperator {}

  record Foreach(Place place, Term bag, List<Item> items) implements BagOperator {}

  /** One key of an ORDER. */
  record Key(Term term, Direction direction) {}

  /** One entry of a GENERATE list, with the fields that its AS clause declares. */
  record Item(Term term, String text, boolean flatten, @Nullable Schema declared) {}

  /** {@code alias = value;} in a nested block. */
  record Assignment(String alias, Term value) {}

  /** The body of a FOREACH. A plain GENERATE list has no assignments. */
  record Block(List<Assignment> assignments, List<Item> items) {}
}
