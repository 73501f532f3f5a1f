#include "support/test.h"

demine_rules rules_from(const char *text)
{
    demine_rules rules;
    assert_ok(demine_rules_parse(text, &rules, NULL));
    return rules;
}
