/* A Decision as one JSON object. */
#ifndef OWLBEAST_APP_HEADLESS_WHY_JSON_H
#define OWLBEAST_APP_HEADLESS_WHY_JSON_H

#include "base/json.h"
#include "rules/decision.h"

void why_json_write(const Decision *decision, Json *json);

#endif
