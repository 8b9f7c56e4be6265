package sheet

import (
	"math"
	"slices"

	"rangerbook/core/geom"
)

// Plan is a floor plan in units of its own, x to the right and y downwards.
// A pack supplies the drawing; the campaign adds the rooms' states and the route.
type Plan struct {
	Title  string   `toml:"title" json:"title,omitempty"`
	North  float64  `toml:"north" json:"north,omitempty"` // degrees clockwise from straight up
	Levels []Level  `toml:"levels" json:"levels"`
	Route  []string `toml:"-" json:"route,omitempty"` // room ids in the order walked
	// Closed marks the plan of a mission that is over.
	Closed bool `toml:"-" json:"closed,omitempty"`
}

// Level is one storey, measured from its own top left corner. Features are
// drawn in the order given.
type Level struct {
	Name     string      `toml:"name" json:"name"`
	Width    float64     `toml:"width" json:"width"`
	Height   float64     `toml:"height" json:"height"`
	Compass  *geom.Point `toml:"compass" json:"compass,omitempty"` // where the north arrow stands
	Features []Feature   `toml:"features" json:"features,omitempty"`
	Rooms    []Room      `toml:"rooms" json:"rooms,omitempty"`
	Ways     []Way       `toml:"ways" json:"ways,omitempty"`
}

// Way is the line walked between two rooms, or from outside into one.
type Way struct {
	From   string       `toml:"from" json:"from,omitempty"`
	To     string       `toml:"to" json:"to"`
	Points geom.Polygon `toml:"points" json:"points"`
}

// Role says what a feature stands for, and so how it is drawn.
type Role string

// The roles of a plan's features.
const (
	RoleGround Role = "ground"
	RolePath   Role = "path"
	RoleFloor  Role = "floor"
	RoleBoards Role = "boards" // a wooden floor
	RoleHole   Role = "hole"
	RoleWall   Role = "wall"
	RoleRubble Role = "rubble"
	RoleStairs Role = "stairs"
	RoleWater  Role = "water"
	RoleTree   Role = "tree"
	RoleProp   Role = "prop"
	RoleDoor   Role = "door"
	RoleDetail Role = "detail" // paving, cracks and other fine work
)

// Roles lists every role.
var Roles = []Role{
	RoleGround, RolePath, RoleFloor, RoleBoards, RoleHole, RoleWall, RoleRubble, RoleStairs, RoleWater, RoleTree, RoleProp, RoleDoor, RoleDetail,
}

// Feature is a polygon (Points), a rectangle (Rect: x, y, width, height) or a
// circle (At and Radius). It is filled, unless it has a Stroke: then it is drawn
// as a line of that width, and its Points are joined up only if it is Closed.
type Feature struct {
	Role   Role         `toml:"role" json:"role"`
	Points geom.Polygon `toml:"points" json:"points,omitempty"`
	Rect   [4]float64   `toml:"rect" json:"rect,omitzero"`
	At     geom.Point   `toml:"at" json:"at,omitzero"`
	Radius float64      `toml:"radius" json:"radius,omitempty"`
	Stroke float64      `toml:"stroke" json:"stroke,omitempty"`
	Closed bool         `toml:"closed" json:"closed,omitempty"`
	Steps  int          `toml:"steps" json:"steps,omitempty"` // treads across it; see Treads
	// Rough is how far its outline wanders; see Level.Shapes.
	Rough float64 `toml:"rough" json:"rough,omitempty"`
	// Stones makes it a heap of so many, strewn within Radius of At.
	Stones int `toml:"stones" json:"stones,omitempty"`
}

// RoomState is how far the party has got with a room.
type RoomState string

// The states of a room.
const (
	RoomOutOfReach RoomState = ""
	RoomOpen       RoomState = "open"
	RoomEntered    RoomState = "entered"
	RoomExplored   RoomState = "explored"
)

// Words is the state in a map's legend.
func (s RoomState) Words() string {
	return map[RoomState]string{RoomOutOfReach: "Out of reach", RoomOpen: "Open to enter", RoomEntered: "You are here", RoomExplored: "Explored"}[s]
}

// Room is the part of a level in which one scenario is played.
type Room struct {
	ID      string       `toml:"id" json:"id"` // the scenario's
	Letter  string       `toml:"letter" json:"letter"`
	Name    string       `toml:"name" json:"name"`
	Outline geom.Polygon `toml:"outline" json:"outline"`
	Label   geom.Point   `toml:"label" json:"label"`
	State   RoomState    `toml:"-" json:"state,omitempty"`
	Order   int          `toml:"-" json:"order,omitempty"`  // 1 for the first explored
	Reason  string       `toml:"-" json:"reason,omitempty"` // why it is out of reach
	// Searched marks the room of the final search.
	Searched bool `toml:"-" json:"searched,omitempty"`
}

const (
	circleSides = 48
	maxSteps    = 200
)

// Path is the feature's outline, whichever way it was written.
func (f Feature) Path() (points geom.Polygon, closed bool) {
	switch {
	case f.Radius > 0:
		return f.rim(circleSides), true
	case len(f.Points) > 0:
		return f.Points, f.Closed || f.Stroke == 0
	}
	return geom.NewRect(f.Rect[0], f.Rect[1], f.Rect[2], f.Rect[3]).Corners(), true
}

func (f Feature) rim(count int) geom.Polygon {
	points := make(geom.Polygon, count)
	for i := range points {
		points[i] = f.At.Along(2*math.Pi*float64(i)/float64(count), f.Radius)
	}
	return points
}

// Treads are the lines that divide a feature into its Steps: spokes in a circle,
// and rungs between the longer sides of anything with four corners.
func (f Feature) Treads() [][2]geom.Point {
	var treads [][2]geom.Point
	f.Steps = min(max(f.Steps, 0), maxSteps)
	if f.Radius > 0 {
		for _, p := range f.rim(f.Steps) {
			treads = append(treads, [2]geom.Point{f.At, p})
		}
		return treads
	}
	c, _ := f.Path()
	if len(c) != 4 {
		return nil
	}
	if c[0].Distance(c[1]) < c[1].Distance(c[2]) {
		c = geom.Polygon{c[1], c[2], c[3], c[0]}
	}
	for i := 1; i < f.Steps; i++ {
		share := float64(i) / float64(f.Steps)
		treads = append(treads, [2]geom.Point{c[0].Towards(c[1], share), c[3].Towards(c[2], share)})
	}
	return treads
}

// Room finds a room by its id on this level.
func (l Level) Room(id string) (Room, bool) {
	for _, room := range l.Rooms {
		if room.ID == id {
			return room, true
		}
	}
	return Room{}, false
}

// Rooms lists the rooms of every level.
func (p Plan) Rooms() []Room {
	var rooms []Room
	for _, level := range p.Levels {
		rooms = append(rooms, level.Rooms...)
	}
	return rooms
}

// Room finds a room by its id on any level.
func (p Plan) Room(id string) (Room, bool) {
	for _, level := range p.Levels {
		if room, found := level.Room(id); found {
			return room, true
		}
	}
	return Room{}, false
}

const neverEntered = "Never entered"

// Legend has a room without a letter for each sign that is on the map, named for what that means.
func (p Plan) Legend() (signs []Room) {
	rooms := p.Rooms()
	if slices.ContainsFunc(rooms, func(r Room) bool { return r.Searched }) {
		signs = append(signs, Room{Searched: true, Name: "Searched"})
	}
	for _, state := range []RoomState{RoomEntered, RoomOpen, RoomExplored, RoomOutOfReach} {
		sign := Room{State: state, Name: state.Words()}
		if p.Closed && state == RoomOutOfReach {
			sign.Name = neverEntered
		}
		if slices.ContainsFunc(rooms, func(r Room) bool { return r.State == state }) {
			signs = append(signs, sign)
		}
	}
	return signs
}

// Close shuts every room that was not explored.
func (p *Plan) Close() {
	p.Closed = true
	for _, level := range p.Levels {
		for i := range level.Rooms {
			if room := &level.Rooms[i]; room.State != RoomExplored {
				room.State, room.Reason = RoomOutOfReach, neverEntered
			}
		}
	}
}

// Walked reports whether the route has taken a way, in either direction.
func (p Plan) Walked(way Way) bool {
	from := ""
	for _, to := range p.Route {
		if from == way.From && to == way.To || from == way.To && to == way.From {
			return true
		}
		from = to
	}
	return false
}
