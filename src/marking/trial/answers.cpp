#include "marking/trial/answers.h"

namespace reversi::marking {

std::vector<Answer> answers_to(std::span<const Sweep* const> sweeps, const Probe& probe, ProbeRequest how,
                               bool without_disc) {
  std::string bytes;
  std::vector<Answer> answers;
  for (const Sweep* sweep : sweeps) {
    const std::size_t start = bytes.size();
    bytes += sweep->bytes;
    for (const ValidCall& valid_call : sweep->calls) {
      answers.push_back({sweep, &valid_call});
      if (without_disc) bytes[start + valid_call.place.probe_board_at + offsetof(ProbeBoard, probe_places_disc)] = 0;
    }
  }
  how.bytes = bytes;
  how.kind = PROBE_ANSWER;
  const std::string letters = probe.answers(how);
  if (letters.size() != answers.size()) return {};
  for (std::size_t index = 0; index < letters.size(); ++index)
    answers[index].given = letters[index] - PROBE_ANSWER_ZERO;
  return answers;
}

}  // namespace reversi::marking
