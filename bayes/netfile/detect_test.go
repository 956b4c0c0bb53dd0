package netfile

import "testing"

func TestTablesThatStartLikeNetworks(t *testing.T) {
	for _, text := range []string{
		"graph,dag\n{a},{b}\n", "dag\n{a}\n{b}\n", "digraph,x\n1,2\n", "graph;size\ntree;3\n", "strict\tgraph\nyes\tno\n", "bnet,x\n1,2\n",
		"node\tattributes\n1\t{\"a\": 1}\n", "network\n{'a': 1}\n", "node\tset\n{1, 2}\t3\n", "class size\nbig {3}\n",
		"BAYES\n1\n2\n3\n", "X\n1\n2\n", "graph [id],n\n1,2\n", "<network>,<bif>\n1,2\n", "belief network,score\na,1\n", "graph TD\n1 2\n",
	} {
		format := Detect(text)
		if format != "" {
			t.Errorf("%q is taken for %s", text, format)
		}
	}
}

func TestOtherFormatsAreRefusedWithThoseThatAreRead(t *testing.T) {
	refusals := map[string]string{}
	for text, name := range map[string]string{
		"BAYES\n1\n2\n1\n1 0\n\n2\n0.25 0.75":                    "a UAI file",
		"MARKOV\r\n2\r\n2 2\r\n":                                 "a UAI file",
		"net my net\n{\n node a\n {\n  TYPE = CPT;":              "a GeNIe DSL file",
		"belief network \"unknown\"\nnode a {":                   "a DSC file",
		"type t labels(a, b);\nclass n {\n t A {[0.2, 0.8]};\n}": "an O3PRM file",
		"graph [\n  directed 1\n  node [":                        "a GML file",
		"flowchart LR\n  a --> b":                                "a Mermaid chart",
		"X\n\x00\x00\x00\x03\x00\x04\xff":                        "an R object (.rds or .rda), which only R can read",
		"RDX3\nX\n\x00":                                          "an R object (.rds or .rda), which only R can read",
		"\x80\x04\x95\x10\x00":                                   "a Python pickle, which only Python can read",
		`<graphml xmlns="x"><graph/></graphml>`:                  "XML of another kind",
		xmlHeader + "<network><layer/></network>":                "XML of another kind",
	} {
		refusals[text] = "it is " + name + ". " + FormatsRead
	}
	wantRefusals(t, refusals)
}
