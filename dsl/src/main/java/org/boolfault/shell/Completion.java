package org.boolfault.shell;

import java.lang.reflect.Method;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The names that could replace the code from {@code start} to the cursor.
 *
 * @param endings for each name, the brackets that follow it: none, "(", or "()" if it never takes arguments
 */
public record Completion(int start, SortedMap<String, String> endings) {
    static Completion at(String code, int cursor, Scope scope) {
        int start = wordStart(code, cursor);
        var endings = new TreeMap<String, String>();
        Tokens.of(code.substring(0, start)).ifPresent(tokens -> {
            new CallChains(tokens, scope).membersAt(tokens.size()).forEach(member -> {
                String ending = member instanceof Method method ? (method.getParameterCount() == 0 ? "()" : "(") : "";
                endings.merge(member.getName(), ending, (one, other) -> one.equals(other) ? one : "(");
            });
            if (!tokens.isDot(tokens.size() - 1)) {
                scope.variableNames().forEach(name -> endings.put(name, ""));
            }
        });
        endings.keySet().removeIf(name -> !name.startsWith(code.substring(start, cursor)));
        return new Completion(start, endings);
    }

    static int wordStart(String code, int cursor) {
        int start = cursor;
        while (start > 0 && Character.isJavaIdentifierPart(code.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}
