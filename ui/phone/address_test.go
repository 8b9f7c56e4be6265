package phone

import (
	"fmt"
	"testing"

	. "rangerbook/persistence/shelftest"
)

func TestOnlyHomeNetworksAreOfferedAndTheLikeliestFirst(t *testing.T) {
	got := likeliestFirst([]Address{
		{"127.0.0.1", "lo"},
		{"172.17.0.1", "docker0"},
		{"192.168.56.1", "VirtualBox Host-Only Network"},
		{"203.0.113.7", "eth1"},
		{"10.0.0.5", "eth0"},
		{"fe80::1", "wlan0"},
		{"169.254.3.3", "eth2"},
		{"192.168.1.20", "wlan0"},
	})
	Same(t, "the addresses", fmt.Sprint(got), "[{192.168.1.20 wlan0} {10.0.0.5 eth0} {192.168.56.1 VirtualBox Host-Only Network} {172.17.0.1 docker0}]")
}
