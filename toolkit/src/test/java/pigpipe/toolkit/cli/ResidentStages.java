package pigpipe.toolkit.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import pigpipe.engine.Settings;
import pigpipe.error.Exit;
import pigpipe.format.Streams;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.run.LocalRunner;
import pigpipe.toolkit.stage.Stages;
import pigpipe.toolkit.stage.StagesInProcess;
import pigpipe.toolkit.testing.Resident;

/**
 * {@code pigpipe run} for a {@link Resident}, with each flow cut into stages. It puts every script
 * through the planner and the printed commands for the price of a local run.
 */
public final class ResidentStages implements Resident.Entry {
  @Override
  public int run(String[] arguments) {

    return Exit.statusOf(
        "pigpipe",
        false,
        () -> {
          String[] options = Arrays.copyOfRange(arguments, 1, arguments.length);
          Script script =
              new ScriptOptions(
                      Main.commandLine(Subcommands.RUN, new RunCommand()).parseArgs(options))
                  .analyse();
          for (Step step : script.steps()) {
            if (step instanceof Step.Flow flow) {
              StagesInProcess.run(Stages.of(flow.sinks(), 1, 0));
            } else {
              new LocalRunner(Settings.forScripts(), Streams.standard())
                  .run(
                      new Script(
                          script.name(),
                          List.of(step),
                          script.settings(),
                          script.shipped(),
                          Map.of()));
            }
          }
        });
  }
}
