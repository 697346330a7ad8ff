package pigpipe.toolkit;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the packages to their order: each one uses only those before it. */
class ArchitectureTest {
  private static final List<String> LAYERS =
      Stream.of(
              "error",
              "type",
              "data",
              "text",
              "codec",
              "io",
              "engine",
              "cluster",
              "sort",
              "expr",
              "hive",
              "aggregate",
              "window",
              "function",
              "syntax",
              "format",
              "user",
              "graph",
              "operator",
              "command.word",
              "command.line",
              "command.verb",
              "command",
              "catalog",
              "job",
              "toolkit.source",
              "toolkit.plan",
              "toolkit.tables",
              "toolkit.hive.syntax",
              "toolkit.hive.value",
              "toolkit.hive.relation",
              "toolkit.hive.query",
              "toolkit.hive.statement",
              "toolkit.hive",
              "toolkit.pig.grunt",
              "toolkit.pig.syntax",
              "toolkit.pig.effect",
              "toolkit.pig.relation",
              "toolkit.pig",
              "toolkit.rewrite",
              "toolkit.stage",
              "toolkit.shell",
              "toolkit.sample",
              "toolkit.inspect",
              "toolkit.run",
              "toolkit.api",
              "toolkit.interactive",
              "toolkit.cases",
              "toolkit.streaming",
              "toolkit.verify",
              "toolkit.cli")
          .map(name -> "pigpipe." + name + "..")
          .toList();

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("pigpipe");

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(PRODUCT);
  }

  @Test
  void noPackageUsesALaterOne() {
    for (int i = 1; i < LAYERS.size(); i++) {
      // A package's own subpackages may come before it.
      String[] earlier = LAYERS.subList(0, i).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAnyPackage(earlier)
          .should()
          .dependOnClassesThat(
              resideInAPackage(LAYERS.get(i)).and(resideOutsideOfPackages(earlier)))
          .check(PRODUCT);
    }
  }

  @Test
  void nothingCallsHadoopPigOrHive() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hadoop..", "org.apache.pig..", "org.apache.hive..")
        .check(PRODUCT);
  }
}
