#pragma once

#include "tests/bench/window/stage.h"

namespace regwatch::bench {

void measureUpdates(Bench& bench, Wiring wiring);
void measureExpiry(Bench& bench, Wiring wiring);
void measureSorting(Bench& bench, Wiring wiring);
void measureShapes(Bench& bench, Wiring wiring);
void measureWrites(Bench& bench, Wiring wiring);
void measureIdling(Bench& bench, Wiring wiring);
void measureBranches(Bench& bench, Wiring wiring);
void measureIncidents(Bench& bench, Wiring wiring);

} // namespace regwatch::bench
