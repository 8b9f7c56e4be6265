package rangers

func companyCommands() []Command { return nil }
