package org.boolfault.spark;

import groovy.lang.Binding;
import groovy.lang.Script;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a closure can reach through the script that it stands in, which is itself not serializable.
 *
 * @param leftBehind the type of each variable that cannot be sent
 */
record ScriptState(
        Map<String, @Nullable Object> fields, Map<String, @Nullable Object> variables, Map<String, String> leftBehind)
        implements Serializable {

    /** An Error, so that it stops the study and is not taken for a strategy's failure on one subject. */
    static final class LeftBehind extends Error {
        LeftBehind(String message) {
            super(message);
        }
    }

    static ScriptState of(Script script, Predicate<Object> canBeSent) throws IllegalAccessException {
        var state = new ScriptState(new HashMap<>(), new HashMap<>(), new HashMap<>());
        for (Field field : ownFields(script)) {
            state.fields.put(field.getName(), field.get(script));
        }
        Map<?, ?> all = script.getBinding().getVariables();
        all.forEach((name, value) -> {
            if (value == null || canBeSent.test(value)) {
                state.variables.put(String.valueOf(name), value);
            } else {
                state.leftBehind.put(String.valueOf(name), value.getClass().getName());
            }
        });
        return state;
    }

    void restore(Script script) throws IllegalAccessException {
        for (Field field : ownFields(script)) {
            field.set(script, fields.get(field.getName()));
        }
        script.setBinding(new Binding(variables) {
            @Override
            public Object getVariable(String name) {
                if (leftBehind.containsKey(name)) {
                    throw new LeftBehind("it uses the script's variable '" + name + "', and that "
                            + leftBehind.get(name) + " is not serializable");
                }
                return super.getVariable(name);
            }
        });
    }

    /** Those declared with {@code @Field}. */
    private static List<Field> ownFields(Script script) {
        List<Field> fields = Arrays.stream(script.getClass().getDeclaredFields())
                .filter(field -> !field.isSynthetic()
                        && !Modifier.isStatic(field.getModifiers())
                        && !Modifier.isTransient(field.getModifiers()))
                .toList();
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }
}
