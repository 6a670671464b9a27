#pragma once

#include <filesystem>
#include <string>

namespace neuralspec {

// A new, hidden folder in `parent`, removed with all that it holds. While one exists, a signal that
// would end the program waits, whichever thread it reaches, and takes effect once the last is gone.
// So keep one only for a moment. Errors are std::system_error, and say "cannot write `purpose`".
class TemporaryFolder {
 public:
  explicit TemporaryFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path(),
      const std::string& purpose = "a temporary folder");
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // Renames one of its entries to `target`, in one step. Fails if a signal is waiting.
  void publish(const std::filesystem::path& entry, const std::filesystem::path& target) const;

 private:
  std::filesystem::path path_;
  std::string failure_;
};

}  // namespace neuralspec
