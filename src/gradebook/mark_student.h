#pragma once

#include "gradebook/download/roster.h"
#include "gradebook/download/work.h"
#include "gradebook/marked.h"
#include "marking/score/rubric.h"

namespace reversi::gradebook {

/// Scores the facts about a student's work. It runs nothing and reads nothing.
[[nodiscard]] Marked mark_student(const Student& student, const Work& work, check::Facts facts,
                                  const check::Rubric& rubric);

}  // namespace reversi::gradebook
