<!-- Norway spruce: small, thin, coppery-grey scales. -->
<bark pattern="plated" seed="2" count="24" stretch="1.7" furrow_width="0.34" depth="0.005" color="#6f645b"
      second_color="#69523f" dark_color="#4a3b31" lichen="0.15"/>
