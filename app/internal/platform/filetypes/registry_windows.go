package filetypes

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// Supported tells whether Register and Unregister work on this system.
const Supported = true

// classes is a key under HKEY_CURRENT_USER that holds extensions and types.
type classes string

const userClasses classes = `Software\Classes`

const (
	recordType = "Tsugiban.Record"
	// displaced holds, by extension, the type that ours took the place of.
	displaced = recordType + `\Displaced`
	openWith  = `\OpenWithProgids`
)

// Register makes the running program the one for Extensions. Explorer shows
// the description as the files' type. A program that the user has picked in
// Windows itself still comes first; ours is then offered under "Open with".
func Register(description string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	defer tellExplorer()
	return userClasses.register(program, description)
}

// Unregister gives the extensions back to whatever had them before Register.
func Unregister() error {
	defer tellExplorer()
	return userClasses.unregister()
}

func (c classes) register(program, description string) error {
	if err := errors.Join(
		c.set(recordType, "", description),
		c.set(recordType+`\DefaultIcon`, "", `"`+program+`",0`),
		c.set(recordType+`\shell\open\command`, "", `"`+program+`" "%1"`),
	); err != nil {
		return err
	}
	for _, extension := range Extensions {
		if former := c.get(extension, ""); former != "" && former != recordType {
			if err := c.set(displaced, extension, former); err != nil {
				return err
			}
		}
		if err := errors.Join(c.set(extension, "", recordType), c.set(extension+openWith, recordType, "")); err != nil {
			return err
		}
	}
	return nil
}

func (c classes) unregister() error {
	for _, extension := range Extensions {
		if err := errors.Join(c.giveBack(extension), c.unset(extension+openWith, recordType)); err != nil {
			return err
		}
	}
	return c.removeTree(recordType)
}

func (c classes) giveBack(extension string) error {
	if c.get(extension, "") != recordType {
		return nil
	}
	if former := c.get(displaced, extension); former != "" {
		return c.set(extension, "", former)
	}
	return c.unset(extension, "")
}

func (c classes) path(key string) string { return string(c) + `\` + key }

// get returns "" for a value that is not there. The name "" is a key's default value.
func (c classes) get(key, name string) string {
	k, err := registry.OpenKey(registry.CURRENT_USER, c.path(key), registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	value, _, _ := k.GetStringValue(name)
	_ = k.Close()
	return value
}

func (c classes) set(key, name, value string) error {
	k, _, err := registry.CreateKey(registry.CURRENT_USER, c.path(key), registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(k.SetStringValue(name, value), k.Close())
}

func (c classes) unset(key, name string) error {
	k, err := registry.OpenKey(registry.CURRENT_USER, c.path(key), registry.SET_VALUE)
	if err != nil {
		return unlessMissing(err)
	}
	return errors.Join(unlessMissing(k.DeleteValue(name)), k.Close())
}

func (c classes) removeTree(key string) error {
	k, err := registry.OpenKey(registry.CURRENT_USER, c.path(key), registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return unlessMissing(err)
	}
	children, err := k.ReadSubKeyNames(0)
	err = errors.Join(err, k.Close())
	for _, child := range children {
		err = errors.Join(err, c.removeTree(key+`\`+child))
	}
	return errors.Join(err, registry.DeleteKey(registry.CURRENT_USER, c.path(key)))
}

func unlessMissing(err error) error {
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	return err
}

func tellExplorer() {
	const associationsChanged = 0x08000000 // SHCNE_ASSOCCHANGED
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
}
