#pragma once

#include <memory>
#include <string>

#include "support/io/stream.h"
#include "support/launch/scratch.h"

namespace reversi::checker {

/// Bytes that can be read many times, from any thread, without being held in memory if they come from a file.
class Document {
 public:
  /// A file, or standard input for "-". A pipe is copied to a temporary file. Throws Failure if it cannot be read.
  [[nodiscard]] static Document of_file(const std::string& path);
  [[nodiscard]] static Document of_text(std::string name, std::string text);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The document must outlive the stream.
  [[nodiscard]] std::unique_ptr<ByteStream> open() const;

  /// Opens the bytes as a file that a program can have for its stdin. Throws Failure.
  [[nodiscard]] Descriptor descriptor() const;

 private:
  std::string name_;
  std::shared_ptr<const std::string> text_;
  std::shared_ptr<const Descriptor> copy_;
};

}  // namespace reversi::checker
