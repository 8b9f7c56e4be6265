package geom

// Diagram is a table set-up drawn to scale. All lengths are inches, measured
// from the top left corner.
type Diagram struct {
	Width  float64 `toml:"width" json:"width"`
	Height float64 `toml:"height" json:"height"`
	Shapes []Shape `toml:"shapes" json:"shapes,omitempty"`
	// FromNearEdge is set where the labels measure up from the foot, so that a ruler must too.
	FromNearEdge bool `toml:"-" json:"-"`
}

// ShapeKind says what a shape stands for, and so how it is drawn.
type ShapeKind string

// Areas have a size; a Round one is an ellipse.
const (
	ShapeBuilding ShapeKind = "building"
	ShapeWall     ShapeKind = "wall"
	ShapeDoor     ShapeKind = "door"
	ShapeWater    ShapeKind = "water"
	ShapeRough    ShapeKind = "rough"
	ShapePath     ShapeKind = "path"
	ShapeHole     ShapeKind = "hole"
	ShapeTree     ShapeKind = "tree"
	ShapeProp     ShapeKind = "prop"
	ShapeDeploy   ShapeKind = "deploy"
)

// Points are drawn at a fixed size.
const (
	ShapeMarker   ShapeKind = "marker"
	ShapeTreasure ShapeKind = "treasure"
	ShapeEnemy    ShapeKind = "enemy"
	ShapeAlly     ShapeKind = "ally"
	ShapeExit     ShapeKind = "exit"
)

// Shape is one thing on the table, centred on X and Y. Mark is the letter or
// two drawn on it; Label goes in the legend.
type Shape struct {
	Kind  ShapeKind `toml:"kind" json:"kind"`
	X     float64   `toml:"x" json:"x"`
	Y     float64   `toml:"y" json:"y"`
	W     float64   `toml:"w" json:"w,omitempty"`
	H     float64   `toml:"h" json:"h,omitempty"`
	Round bool      `toml:"round" json:"round,omitempty"`
	Mark  string    `toml:"mark" json:"mark,omitempty"`
	Label string    `toml:"label" json:"label,omitempty"`
}

// AreaKinds and PointKinds list every kind, in the order in which they are drawn.
var (
	AreaKinds = []ShapeKind{
		ShapeRough, ShapeWater, ShapePath, ShapeHole, ShapeDeploy,
		ShapeBuilding, ShapeWall, ShapeDoor, ShapeTree, ShapeProp,
	}
	PointKinds = []ShapeKind{ShapeExit, ShapeMarker, ShapeTreasure, ShapeAlly, ShapeEnemy}
)
