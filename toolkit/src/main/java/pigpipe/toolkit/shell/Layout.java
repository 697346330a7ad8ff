package pigpipe.toolkit.shell;

import java.util.List;
import pigpipe.toolkit.stage.Stage;

/** What differs between a printed script and the script of a job folder. */
interface Layout {
  /** An input or output path of the script, as a word of sh. */
  String path(String path);

  /** The lines that run some stages, which need nothing from each other. */
  String stages(List<Stage> wave);
}
