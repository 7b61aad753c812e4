package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// This architecture has only the newer form of each call.

func olderCalls() []uint32             { return nil }
func olderGuardedCalls() []guardedCall { return nil }
