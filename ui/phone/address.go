package phone

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// usualPort is tried first where none is named, so that one rule of a firewall serves every evening.
const usualPort = "7316"

// Loopback is any free port that only this computer can reach.
const Loopback = "127.0.0.1:0"

// Address is one of this computer's own.
type Address struct {
	// Host is what Invite and Listen take. Network names the interface.
	Host, Network string
}

// Addresses reads the interfaces that a phone might reach, the likeliest first. It sends nothing.
func Addresses() (found []Address) {
	interfaces, _ := net.Interfaces() // none is told as having no network
	for _, i := range interfaces {
		if i.Flags&net.FlagUp == 0 || i.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, Address{prefix.Addr().String(), i.Name})
			}
		}
	}
	return likeliestFirst(found)
}

// likeliestFirst keeps the addresses of local networks. One that the internet can reach must be asked for by name.
func likeliestFirst(all []Address) []Address {
	all = slices.DeleteFunc(all, func(a Address) bool {
		ip, err := netip.ParseAddr(a.Host)
		return err != nil || !ip.Is4() || !ip.IsPrivate()
	})
	slices.SortStableFunc(all, func(a, b Address) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) })
	return all
}

func (a Address) unlikeliness() (rank int) {
	virtual := []string{"docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "utun", "tap", "wg", "zt", "ppp"}
	if slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(a.Network), prefix) }) {
		rank += 2
	}
	if !strings.HasPrefix(a.Host, "192.168.") {
		rank++
	}
	return rank
}

// CheckAddress refuses what is not HOST:PORT. A host is required, so that no slip opens every interface.
func CheckAddress(address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil || host == "" {
		return errors.New("write it as HOST:PORT, such as 192.168.1.20:" + usualPort)
	}
	return nil
}

// split takes a host with or without a port.
func split(address string) (host, port string) {
	if host, port, err := net.SplitHostPort(address); err == nil {
		return host, port
	}
	return address, ""
}

// withKeptPort fills in a port that is left open with the one that phones already know, if that is free.
func withKeptPort(address string, kept []string) string {
	for _, earlier := range kept {
		if fits(earlier, address) {
			if probe, err := net.Listen("tcp", earlier); err == nil && probe.Close() == nil {
				return earlier
			}
		}
	}
	return address
}

// listener is a socket, with the address that opens it again and the one that phones use.
type listener struct {
	net.Listener
	address, reached string
}

func (l listener) serves(address string) bool { return fits(l.address, address) }

// fits reports whether a socket's address is one that was asked for, perhaps with its port left open.
func fits(actual, asked string) bool {
	host, port := split(actual)
	return asked == host || asked == net.JoinHostPort(host, "0") || asked == net.JoinHostPort(host, port)
}

// open listens on one more address, or puts last the listener that it has there.
func (h *Host) open(address string) error {
	host, port := split(address)
	for i, l := range h.listeners {
		if l.serves(address) {
			h.listeners = append(slices.Delete(h.listeners, i, i+1), l)
			return nil
		}
	}
	socket, err := net.Listen("tcp", net.JoinHostPort(host, cmp.Or(port, usualPort)))
	if err != nil && port == "" {
		socket, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if failure, is := errors.AsType[*net.OpError](err); is {
		err = failure.Err
	}
	if err != nil {
		return fmt.Errorf("cannot listen on %s (%w)", address, err)
	}
	_, port = split(socket.Addr().String())
	l := listener{socket, net.JoinHostPort(host, port), net.JoinHostPort(reachedAt(host), port)}
	h.guests.admitHost(l.reached)
	h.listeners = append(h.listeners, l)
	go func() { _ = h.server.Serve(socket) }() // it ends when the socket is closed
	return nil
}

// reachedAt is the host for a link. An address that stands for every interface is none to visit.
func reachedAt(host string) string {
	if ip, err := netip.ParseAddr(host); err != nil || !ip.IsUnspecified() {
		return host
	}
	return append(Addresses(), Address{Host: "127.0.0.1"})[0].Host
}
