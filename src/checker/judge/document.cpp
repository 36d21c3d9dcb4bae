#include "checker/judge/document.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/io/failure.h"

namespace reversi::checker {
namespace {

class CopyStream final : public ByteStream {
 public:
  CopyStream(const Descriptor& file, const std::string& name) : file_(file), name_(name) {}

  std::ptrdiff_t read(std::span<char> into) override {
    const ssize_t count = pread(file_.number(), into.data(), into.size(), offset_);
    if (count < 0) error_ = errno;
    if (count > 0) offset_ += count;
    return count;
  }

  void throw_if_failed() const override {
    if (error_ != 0) throw system_failure("read the copy of", name_, error_);
  }

 private:
  const Descriptor& file_;
  const std::string& name_;
  off_t offset_ = 0;
  int error_ = 0;
};

}  // namespace

Document Document::of_file(const std::string& path) {
  FileStream file(path);
  Document document;
  document.name_ = file.name();
  struct stat status {};
  if (path != "-" && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) return document;

  constexpr std::uint64_t kMostCopied = std::uint64_t{1} << 30;
  document.copy_ = std::make_shared<Descriptor>(spool(file, kMostCopied));
  file.throw_if_failed();
  if (!document.copy_->is_open()) {
    throw Failure(visible(file.name()) + " is not a regular file and holds more than 1 GiB; save it to a file first");
  }
  return document;
}

Document Document::of_text(std::string name, std::string text) {
  Document document;
  document.name_ = std::move(name);
  document.text_ = std::make_shared<std::string>(std::move(text));
  return document;
}

std::unique_ptr<ByteStream> Document::open() const {
  if (text_) return std::make_unique<TextStream>(*text_);
  if (copy_) return std::make_unique<CopyStream>(*copy_, name_);
  return std::make_unique<FileStream>(name_);
}

Descriptor Document::descriptor() const {
  if (text_ || copy_) {
    const std::unique_ptr<ByteStream> stream = open();
    Descriptor file = spool(*stream);
    stream->throw_if_failed();
    return file;
  }
  Descriptor file(::open(name_.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw system_failure("open", name_);
  return file;
}

}  // namespace reversi::checker
