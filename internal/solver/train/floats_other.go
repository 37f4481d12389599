//go:build !amd64

package train

var gather, scatter, combine, distribute, addWhere = plainGather, plainScatter, plainCombine, plainDistribute, plainAddWhere
