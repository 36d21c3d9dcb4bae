#pragma once

// Each function returns the whole text of a report. Pages load nothing, and a student's page names no other student.

#include <cstddef>
#include <string>

#include "marking/gradebook/marked.h"

namespace reversi::marking::gradebook {

[[nodiscard]] std::string student_page(const Marked& marked);
[[nodiscard]] std::string student_text(const Marked& marked);

/// These three need at least one student.
[[nodiscard]] std::string class_page(const Gradebook& book);
[[nodiscard]] std::string grades_csv(const Gradebook& book);
[[nodiscard]] std::string class_summary(const Gradebook& book, std::size_t unchanged, const std::string& folder);

}  // namespace reversi::marking::gradebook
