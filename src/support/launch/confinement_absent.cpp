// For a program that does not link support/sandbox, which then replaces this object.

#include "support/io/failure.h"
#include "support/launch/confinement.h"

namespace reversi {

Confinement::Confinement(const Launch& /*launch*/) { throw Failure("it needs Linux"); }
bool Confinement::enter() const noexcept { return false; }
bool Confinement::attend(pid_t /*leader*/) { return false; }
void Confinement::answer() {}

}  // namespace reversi
