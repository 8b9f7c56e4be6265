package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/phone"
)

// listenFlag reads --listen into an address.
func (f flags) listenFlag(address *string) {
	f.Func("listen", "", func(typed string) error {
		*address = typed
		return phone.CheckAddress(typed)
	})
}

func (c *call) serve(args []string) error {
	flags := newFlags()
	flags.listenFlag(&c.listen)
	fresh := flags.Bool("new-link", false, "")
	var trusted []int
	flags.Func("hand-over", "", func(typed string) error {
		number, err := text.WholeNumber("a phone's number", typed)
		trusted = append(trusted, number)
		return err
	})
	l, err := c.openOnly(flags, args)
	if err == nil && *fresh {
		err = phone.Withdraw(c.dataDir, l.ID())
	}
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a reader may want only the link
	host, err := phone.Invite(l, cmp.Or(c.listen, phone.Loopback), phone.Options{Dir: c.dataDir})
	if err != nil {
		return err
	}
	defer host.Close()
	if err := handOver(host, trusted); err != nil {
		return err
	}
	if err := c.say(host.Link()); err != nil {
		return err
	}
	if c.listen == "" {
		c.warn("only this computer can open that link; for phones, add --listen with its address on your network")
	}
	var present []string
	host.Serve(ctx, func(news phone.News) {
		if !news.Changed {
			return
		}
		if now := whoIsIn(host); !slices.Equal(now, present) {
			present = now
			c.warn("at the table: " + cmp.Or(text.List(now, "and"), "nobody"))
		}
	})
	return nil
}

func handOver(host *phone.Host, phones []int) error {
	for _, number := range phones {
		if !slices.ContainsFunc(host.Guests(), func(g phone.Guest) bool { return g.Number == number && g.Asks != "" }) {
			return fmt.Errorf("phone %d has not asked for a side", number)
		}
		if err := host.Decide(number, true); err != nil {
			return err
		}
	}
	return nil
}

func whoIsIn(host *phone.Host) []string {
	return slice.Map(host.Guests(), func(g phone.Guest) string {
		switch {
		case g.Asks != "":
			return fmt.Sprintf("%s (asks for %s and its secret plans; to agree, start again with --hand-over %d)", g.Device, g.Asks, g.Number)
		case g.Plays == "":
			return g.Device
		}
		return g.Device + " (" + g.Plays + ")"
	})
}
