#pragma once

// The whole client library. Its objects live on one thread, which must run an event loop.
#include <regwatch/connection.h>
#include <regwatch/consumer.h>
#include <regwatch/event_feed.h>
#include <regwatch/json.h>
#include <regwatch/provider.h>
