<!-- A feather palm: the rings that fallen fronds leave. -->
<bark pattern="ringed" count="11" depth="0.009" color="#696154" second_color="#80796b" dark_color="#382e25"
      lichen="0.08"/>
