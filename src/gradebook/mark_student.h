#pragma once

#include "gradebook/marked.h"
#include "intake/roster.h"
#include "intake/submission.h"
#include "marking/score/rubric.h"

namespace reversi::gradebook {

/// Scores the facts about a student's work. It runs nothing and reads nothing.
[[nodiscard]] Marked mark_student(const intake::Student& student, const intake::Submission& work, check::Facts facts,
                                  const check::Rubric& rubric);

}  // namespace reversi::gradebook
