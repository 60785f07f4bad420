import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;

/**
 * Each line of runs.txt is a test class, then arguments and answers in turn, all between tabs.
 * For each, results.txt gets the number of tests run and the message of each failure.
 */
public final class Replay {
    private Replay() { }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        List<String> results = new ArrayList<>();
        for (String run : Files.readAllLines(Path.of("runs.txt"))) {
            String[] fields = run.split("\t");
            MazeSolverImpl.recorded = new HashMap<>();
            for (int i = 1; i < fields.length; i += 2) {
                MazeSolverImpl.recorded.put(fields[i], fields[i + 1]);
            }
            Result result = JUnitCore.runClasses(Class.forName(fields[0]));
            StringBuilder line = new StringBuilder().append(result.getRunCount());
            result.getFailures().forEach(each -> line.append('\t').append(each.getMessage()));
            results.add(line.toString());
        }
        Files.writeString(Path.of("results.txt"), String.join("\0", results));
    }
}
