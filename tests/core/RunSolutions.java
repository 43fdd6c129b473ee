import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Scanner;

// Each line of input is a class and the input for its main method. A form feed ends each answer,
// and a crash is answered with "!", the exception and its line number.
class RunSolutions {
    public static void main(String[] args) throws ReflectiveOperationException {
        Scanner requests = new Scanner(System.in);
        while (requests.hasNext()) {
            Class<?> solution = Class.forName(requests.next());
            Method main = solution.getMethod("main", String[].class);
            main.setAccessible(true);
            System.setIn(new ByteArrayInputStream(requests.nextLine().getBytes()));
            try {
                main.invoke(null, (Object) args);
            } catch (InvocationTargetException wrapper) {
                Throwable error = wrapper.getCause();
                int line = error.getStackTrace()[0].getLineNumber();
                System.out.print("!" + error.getClass().getSimpleName() + " " + line);
            }
            System.out.print("\f");
        }
    }
}
