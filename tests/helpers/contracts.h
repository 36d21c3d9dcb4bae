#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <string>
#include <vector>

#include "core/contract/contract.h"

namespace reversi::test {

/// Runs `call`, which must break a contract whose report contains `report`, such as "precondition of play".
/// In a debug build that is a death test. In a release build `call` goes on, and itself checks the fallback.
template <class Call>
void expect_violation(const std::string& report, Call call) {
  if constexpr (kContractsAbort) {
    EXPECT_EXIT(call(), testing::KilledBySignal(SIGABRT), testing::HasSubstr(report));
  } else {
    std::vector<std::string> reports;
    const auto record = [](const Violation* violation, void* context) {
      static_cast<std::vector<std::string>*>(context)->push_back(
          std::string(violation->kind == REVERSI_PRECONDITION ? "precondition of " : "postcondition of ") +
          violation->function + " violated: " + violation->condition + ", with " + values_of(*violation));
    };
    const ViolationHandler previous = set_violation_handler({record, &reports});
    call();
    set_violation_handler(previous);
    EXPECT_THAT(reports, testing::ElementsAre(testing::HasSubstr(report)));
  }
}

}  // namespace reversi::test
