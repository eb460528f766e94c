<!-- Lombardy poplar: long, coarse, grey ridges. -->
<bark pattern="furrowed" seed="3" count="16" stretch="7" furrow_width="0.7" depth="0.016" color="#67645a"
      second_color="#4d473c" lichen="0.12"/>
