import org.junit.Test;

public class ClewMazeTest {
    @Test
    public void testPath843957() {
        // 1 is a wall.
        int[][] maze = {
            {0, 0, 0, 0},
            {1, 1, 0, 0},
            {0, 0, 0, 1},
            {0, 0, 1, 0},
        };
        Coordinate source = new Coordinate(0, 0);
        Coordinate goal = new Coordinate(0, 2);
        int[][] expected = {
            {1, 1, 1, 0},
            {0, 0, 1, 0},
            {1, 1, 1, 0},
            {1, 1, 0, 0},
        };

        String actual;
        Throwable thrown = null;
        try {
            int[][] result = MazeSolverImpl.solveMaze(maze, source, goal);
            actual = java.util.Arrays.deepToString(result);
        } catch (RuntimeException | StackOverflowError e) {
            thrown = e;
            actual = e.getClass().getName();
        }
        if (!actual.equals(java.util.Arrays.deepToString(expected))) {
            // Open this link to see why.
            String link = "https://example.org/clew/#size=4x4&goal=0,2&answer="
                + actual.replace(" ", "").replace("[", "%5B").replace("]", "%5D")
                + "&maze=0000/1100/0001/0010";
            throw new AssertionError(link, thrown);
        }
    }

    @Test(expected = IllegalArgumentException.class)
    public void testNullMaze() {
        MazeSolverImpl.solveMaze(null, new Coordinate(0, 0), new Coordinate(0, 0));
    }

    @Test(expected = IllegalArgumentException.class)
    public void testEmptyMaze() {
        MazeSolverImpl.solveMaze(new int[0][0], new Coordinate(0, 0), new Coordinate(0, 0));
    }
}
