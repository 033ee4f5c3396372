println expr("a(b+c)+bc").strategies(ALL).faults(ALL).evaluate()
