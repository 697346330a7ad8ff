package pigpipe.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.function.Signature;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Chooses among the classes that a function offers for different types of argument. */
final class Forms {
  private Forms() {}

  static FuncSpec choose(List<FuncSpec> forms, Invocation call, UserClass user) {
    boolean repeats =
        user.planning(() -> ((EvalFunc<?>) user.create()).getSchemaType())
            == EvalFunc.SchemaType.VARARG;
    // Signatures do not look inside bags, so the forms whose bags fit best come first.
    List<FuncSpec> ordered =
        forms.stream()
            .sorted(Comparator.comparingInt(form -> misfitBags(parametersOf(form), call)))
            .toList();
    List<Signature> signatures =
        ordered.stream().map(form -> signature(parametersOf(form), repeats)).toList();
    return ordered.get(signatures.indexOf(Signature.choose(signatures, call)));
  }

  static Invocation cast(FuncSpec form, Invocation call) {
    Schema parameters = parametersOf(form);
    var arguments = new ArrayList<Expr>();
    for (int i = 0; i < call.size(); i++) {
      Type wanted = parameters.type(Math.min(i, parameters.size() - 1));
      boolean differs = wanted.kind() != call.type(i).kind() || isMisfitBag(wanted, call.type(i));
      arguments.add(
          differs && !wanted.is(Kind.BYTEARRAY) ? call.cast(i, wanted) : call.argument(i));
    }
    return call.withArguments(arguments);
  }

  private static Schema parametersOf(FuncSpec form) {
    return PigSchemas.fromPig(form.getInputArgsSchema());
  }

  private static Signature signature(Schema parameters, boolean lastRepeats) {
    var declared = new ArrayList<Signature.Parameter>();
    for (int i = 0; i < parameters.size(); i++) {
      boolean repeats = lastRepeats && i == parameters.size() - 1;
      declared.add(new Signature.Parameter(parameters.type(i).kind(), repeats, repeats, true));
    }
    return new Signature(declared, Type.BYTEARRAY, false);
  }

  private static int misfitBags(Schema parameters, Invocation call) {
    return (int)
        IntStream.range(0, call.size())
            .filter(i -> isMisfitBag(parameters.type(i), call.type(i)))
            .count();
  }

  private static boolean isMisfitBag(Type wanted, Type given) {
    return wanted.is(Kind.BAG)
        && wanted.members().size() == 1
        && given.members().size() == 1
        && wanted.members().type(0).kind() != given.members().type(0).kind();
  }
}
