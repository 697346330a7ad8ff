package pigpipe.toolkit.pig.relation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.expr.Column;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.format.Compressed;
import pigpipe.format.FileStorer;
import pigpipe.format.Formats;
import pigpipe.format.Loader;
import pigpipe.format.Origin;
import pigpipe.format.Storer;
import pigpipe.format.Target;
import pigpipe.graph.Node;
import pigpipe.io.Compression;
import pigpipe.operator.Foreach;
import pigpipe.operator.Load;
import pigpipe.operator.Store;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.toolkit.hive.HCatalog;
import pigpipe.toolkit.pig.effect.Schedule;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.FieldContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.LoadContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StoreContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.UsingContext;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** LOAD, STORE and DUMP. */
public final class Storage {
  private static final FunctionSpec PIG_STORAGE = new FunctionSpec("PigStorage", List.of());

  private final Environment environment;
  private final Schedule schedule;
  private final Parsed parsed;

  Storage(Environment environment, Parsed parsed) {
    this.environment = environment;
    this.schedule = environment.schedule();
    this.parsed = parsed;
  }

  Node load(LoadContext load, String alias) {
    return load(load.STRING().getSymbol(), load.using(), load.field(), alias, load);
  }

  Node load(
      Token location,
      @Nullable UsingContext using,
      @Nullable FieldContext field,
      String alias,
      ParserRuleContext load) {
    String pattern = schedule.folder().resolveList(path(location));
    FunctionSpec format = format(using, "pig.default.load.func");
    Loader loader;
    try {
      if (HCatalog.is(format, "HCatLoader")) {
        if (field != null) {
          throw Failure.usage("HCatLoader takes its columns from the table").hint("Leave out AS.");
        }
        Node rows =
            HCatalog.load(environment.listener().catalog(), path(location))
                .withAlias(alias)
                .at(parsed.position(load));
        schedule.load(rows, HCatalog.place(path(location)));
        return rows;
      }
      loader = schedule.userCode().loader(format);
    } catch (Failure failure) {
      throw failure.inStringAt(parsed.position(using == null ? load : using.postfix()));
    }
    Schema declared = field == null ? Schema.UNKNOWN : named(Resolver.schema(parsed.span(field)));
    Node node =
        Node.of(new Load(Origin.files(pattern), loader, schema(loader, alias, pattern, declared)))
            .withAlias(alias)
            .at(parsed.position(load));
    schedule.load(node, pattern);
    return node;
  }

  void store(StoreContext store, Relation relation) {
    store(store.STRING().getSymbol(), store.using(), relation, store);
  }

  void store(
      Token location, @Nullable UsingContext using, Relation relation, ParserRuleContext store) {
    String path = schedule.folder().resolve(path(location));
    Storer storer;
    try {
      FunctionSpec format = format(using, "pig.default.store.func");
      if (HCatalog.is(format, "HCatStorer")) {
        // A script may store into several partitions of one table, each in a flow of its own.
        schedule.flush();
        schedule.store(
            HCatalog.store(
                    environment.listener().catalog(), path(location), format, relation.node())
                .at(parsed.position(store)),
            HCatalog.place(path(location)));
        return;
      }
      storer = schedule.userCode().storer(format, path(location), relation.schema());
    } catch (Failure failure) {
      throw failure.at(parsed.position(using == null ? store : using.postfix()));
    }
    boolean shortNames = "false".equals(schedule.settings().get("pig.store.schema.disambiguate"));
    Node rows =
        shortNames
            ? withoutPrefixes(relation.node())
            : LooseWidths.forWriting(relation.node(), storer);
    Target target = Target.folder(path);
    if (storer instanceof FileStorer files && !files.makesFiles()) {
      // A script may store into one table twice, each time in a flow of its own.
      schedule.flush();
      target = Target.stdout(null).withLabel(path(location));
    }
    schedule.store(
        Node.of(new Store(target, compressed(storer)), rows).at(parsed.position(store)), path);
  }

  public static Node dump(Relation relation, Position position) {
    return Node.of(
            new Store(Target.stdout(null), Formats.DUMP),
            LooseWidths.forWriting(relation.node(), Formats.DUMP))
        .at(position);
  }

  /** What the script stores is not there yet, and what is there now may be from an earlier run. */
  private Schema schema(Loader loader, String alias, String pattern, Schema declared) {
    Node writer = schedule.writerOf(pattern);
    if (writer == null) {
      return loader.schema(environment.listener().inputOf(alias, pattern, declared), declared);
    }
    Storer storer = ((Store) writer.operator()).storer();
    return loader.schema(storer.storedSchema(writer.schema()), declared);
  }

  /** Pig makes up a name for a field that has only a type. */
  private static Schema named(Schema declared) {
    var fields = new ArrayList<Field>();
    int unnamed = 0;
    for (Field field : declared.fields()) {
      Kind kind = field.type().kind();
      fields.add(
          field.name() == null
              ? field.withName((kind.isContainer() ? kind : "val") + "_" + unnamed++)
              : field);
    }
    return declared.isKnown() ? Schema.of(fields) : declared;
  }

  private Storer compressed(Storer storer) {
    Map<String, String> settings = schedule.settings();
    if (storer instanceof FileStorer
        || !"true".equals(settings.get("output.compression.enabled"))) {
      return storer;
    }
    String codec = settings.getOrDefault("output.compression.codec", "");
    Compression compression = Compression.ofCodec(codec);
    if (compression == null) {
      throw Failure.usage("output.compression.codec cannot be " + Names.literal(codec))
          .hint("Set it to GzipCodec, BZip2Codec, DefaultCodec or ZStandardCodec.");
    }
    return new Compressed(storer, compression);
  }

  private String path(Token token) {
    String path = parsed.string(token);
    if (path.isBlank()) {
      throw Failure.usage("this path is empty").at(parsed.position(token));
    }
    return path;
  }

  private FunctionSpec format(@Nullable UsingContext using, String defaultSetting) {
    String preset = schedule.settings().get(defaultSetting);
    if (using == null && preset == null) {
      return PIG_STORAGE;
    }
    Span text =
        using == null
            ? Span.of(defaultSetting, requireNonNull(preset))
            : parsed.span(using.postfix());
    return environment.expand(Resolver.functionSpec(text));
  }

  private static Node withoutPrefixes(Node rows) {
    Schema schema = rows.schema();
    var items = new ArrayList<Item>();
    for (int i = 0; i < schema.size(); i++) {
      String name = schema.field(i).name();
      items.add(
          Item.named(
              Column.of(schema, i),
              name == null ? null : name.substring(name.lastIndexOf(':') + 1)));
    }
    return schema.isKnown() ? Node.of(new Foreach(new Projection(items)), rows) : rows;
  }
}
