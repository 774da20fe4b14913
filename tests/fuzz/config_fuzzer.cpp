#include "core/config/change.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    Configuration configuration;
    try {
        configuration = config::planChange(input, {}).next;
    } catch (const Error& error) { // it has a line for each mistake
        check(QByteArrayView(error.what()).isValidUtf8());
        return;
    }
    // Applying what `config show` prints changes nothing, and loses no secret.
    check(config::planChange(config::show(configuration), configuration).next == configuration);
}
