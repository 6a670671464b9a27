// Text is refused with an Error, or it is a model that every language can take, and whose JSL is
// read again.
#include <cstdint>

#include "neuralspec/export/export.hpp"
#include "neuralspec/formulas/predict.hpp"
#include "neuralspec/jmp/import.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace neuralspec;
  Model model;
  try {
    model =
        import_text({reinterpret_cast<const char*>(bytes), size}, "text", {.untransformed = true})
            .model;
  } catch (const Error&) {
    return 0;
  }
  check_model(model);
  for (const std::string& language : export_languages()) {
    try {
      const ExportedCode code = exported(model, {.language = language});
      if (language == "jsl") import_text(code.text, "export", {});
    } catch (const Error&) {
      // An empty level, or a weight that overflows when JMP's half is put back.
    }
  }
  return 0;
}
